"""The family of hidden Markov models. `family` gathers its parts."""
