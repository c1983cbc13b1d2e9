"""The balance functions of release 13df43a, in its types. The work is done in `hidden_roles.balance`."""
