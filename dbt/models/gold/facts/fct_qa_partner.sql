{{ evaluations('qa_partner') }}
