"""What every screen stands on: events, navigation, notices, the computer and the frame."""
