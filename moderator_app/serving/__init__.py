"""The parts of `moderator_app.server`. The app itself imports none of them."""
