"""Linear-chain conditional random fields: attributes become scores for the engine."""
