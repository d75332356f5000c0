"""What suits a party, and the days that follow from it. Pure."""
