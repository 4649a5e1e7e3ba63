//! What a results folder keeps, and who may write in it.
