"""What `trivet doctor` looks at, a module for each. A check says what it found and, for a fault, the fix."""
