with recursive claims as (
    {{ union_vendors('merges') }}
),

-- An id merged into itself says nothing, so it never displaces a real merge.
merged_ids as (
    select * from claims
    qualify row_number() over (
        partition by id_kind, absorbed_id
        order by
            absorbed_id = absorbed_into_id asc,
            merged_at desc nulls last,
            absorbed_into_id desc nulls last,
            source_file asc,
            source_row asc
    ) = 1
),

-- Walking back from the ids that nothing absorbed reaches every merge that has no cycle ahead of it.
grounded (id_kind, absorbed_id, survivor_id) as (
    select merged_ids.id_kind, merged_ids.absorbed_id, merged_ids.absorbed_into_id
    from merged_ids
    left join merged_ids as onward
        on merged_ids.id_kind = onward.id_kind and merged_ids.absorbed_into_id = onward.absorbed_id
    where onward.absorbed_id is null

    union all

    select merged_ids.id_kind, merged_ids.absorbed_id, grounded.survivor_id
    from merged_ids
    inner join grounded on merged_ids.id_kind = grounded.id_kind and merged_ids.absorbed_into_id = grounded.absorbed_id
),

ungrounded as (
    select merged_ids.*, count(*) over () as most_steps
    from merged_ids
    left join grounded on merged_ids.id_kind = grounded.id_kind and merged_ids.absorbed_id = grounded.absorbed_id
    where grounded.absorbed_id is null
),

walks (id_kind, start_id, reached_id, steps) as (
    select id_kind, absorbed_id, absorbed_into_id, 1 from ungrounded

    union all

    select walks.id_kind, walks.start_id, ungrounded.absorbed_into_id, walks.steps + 1
    from walks
    inner join ungrounded on walks.id_kind = ungrounded.id_kind and walks.reached_id = ungrounded.absorbed_id
    where walks.reached_id <> walks.start_id and walks.steps < ungrounded.most_steps
),

on_cycle as (
    select id_kind, start_id as absorbed_id from walks
    where reached_id = start_id
),

-- A chain that runs into a cycle ends at the first id on it; an id on a cycle comes back to itself.
cut_short as (
    select walks.id_kind, walks.start_id as absorbed_id, walks.reached_id as survivor_id
    from walks
    inner join on_cycle on walks.id_kind = on_cycle.id_kind and walks.reached_id = on_cycle.absorbed_id
    qualify row_number() over (
        partition by walks.id_kind, walks.start_id order by walks.reached_id <> walks.start_id, walks.steps
    ) = 1
),

survivors as (
    select id_kind, absorbed_id, survivor_id from grounded
    union all
    select id_kind, absorbed_id, survivor_id from cut_short
)

select
    merged_ids.id_kind,
    merged_ids.absorbed_id,
    survivors.survivor_id,
    survivors.survivor_id = merged_ids.absorbed_id as is_on_cycle,
    merged_ids.merged_at,
    merged_ids.feed,
    merged_ids.source_file,
    merged_ids.source_row
from merged_ids
inner join survivors on merged_ids.id_kind = survivors.id_kind and merged_ids.absorbed_id = survivors.absorbed_id
