//! What holds in every battle of either game.
