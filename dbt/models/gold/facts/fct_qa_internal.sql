{{ evaluations('qa') }}
