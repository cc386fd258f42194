-- depends_on: {{ ref('agg_channel_hourly') }}
{% set weeks_back, fewest_weeks, smallest_usual = 8, 3, 20 %}

with worked as (
    select feed, kpi_date, count(*) as contact_count from {{ ref('fct_work_sessions') }}
    group by feed, kpi_date
),

-- By feed, so that one which is behind silences no other.
volumes as (
    select days.feed, days.kpi_date, dates.weekday_number, coalesce(worked.contact_count, 0) as contact_count
    from {{ ref('fct_data_status') }} as days
    inner join {{ ref('dim_date') }} as dates on days.kpi_date = dates.kpi_date
    left join worked on days.feed = worked.feed and days.kpi_date = worked.kpi_date
    where days.is_complete
),

compared as (
    select volumes.feed, volumes.kpi_date, volumes.contact_count, median(earlier.contact_count) as usual_count
    from volumes
    inner join volumes as earlier
        on
            volumes.feed = earlier.feed
            and volumes.weekday_number = earlier.weekday_number
            and earlier.kpi_date between {{ add_days('volumes.kpi_date', -7 * weeks_back) }}
            and {{ add_days('volumes.kpi_date', -1) }}
    where {{ is_judged('volumes.kpi_date') }}
    group by volumes.feed, volumes.kpi_date, volumes.contact_count
    having count(*) >= {{ fewest_weeks }} and median(earlier.contact_count) >= {{ smallest_usual }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

cases as (
    select
        compared.feed as case_feed,
        compared.kpi_date as case_kpi_date,
        compared.contact_count as case_contact_count,
        compared.usual_count as case_usual_count
    from compared
    inner join settings
        on abs(compared.contact_count - compared.usual_count) > settings.max_volume_change * compared.usual_count
),

figures as (
    select
        (select count(*) from cases) as failure_count,
        (select count(*) from compared) as compared_day_count,
        settings.max_volume_change as threshold
    from settings
)

{{ check_result('case_kpi_date desc nulls last, case_feed') }}
