{{ silver_counts('sprout') }}
