"""The parts of `moderator_app.serving.server`. The app itself imports none of them."""
