"""What this device keeps. Games, profiles and settings each have one repository."""
