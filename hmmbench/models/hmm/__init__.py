"""The categorical hidden Markov model: inference, counting, Baum-Welch and learning."""
