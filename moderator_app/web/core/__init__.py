"""What every page stands on: who is asking, routing by audience, drawing and errors."""
