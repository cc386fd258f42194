"""The record: immutable batches, each complete once its manifest exists."""
