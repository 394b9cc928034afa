"""The scenario agent: a simulated seeker whose emotions follow an HMM."""
