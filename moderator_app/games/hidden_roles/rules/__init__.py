"""What a deck, a day and a night come to. The rules know powers and sides, and never a role’s name."""
