"""What is said and told of a game: announcements, the rules of a deck, and the story at the end."""
