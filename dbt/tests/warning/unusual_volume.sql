{% set weeks_back, fewest_weeks, smallest_usual = 8, 3, 20 %}

with volumes as (
    select dates.kpi_date, dates.weekday_number, coalesce(sum(hours.contact_count), 0) as contact_count
    from {{ ref('dim_date') }} as dates
    left join {{ ref('agg_channel_hourly') }} as hours on dates.kpi_date = hours.kpi_date
    where dates.is_complete
    group by dates.kpi_date, dates.weekday_number
),

compared as (
    select volumes.kpi_date, volumes.contact_count, median(earlier.contact_count) as usual_count
    from volumes
    inner join volumes as earlier
        on
            volumes.weekday_number = earlier.weekday_number
            and earlier.kpi_date between {{ add_days('volumes.kpi_date', -7 * weeks_back) }}
            and {{ add_days('volumes.kpi_date', -1) }}
    where {{ is_judged('volumes.kpi_date') }}
    group by volumes.kpi_date, volumes.contact_count
    having count(*) >= {{ fewest_weeks }} and median(earlier.contact_count) >= {{ smallest_usual }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

cases as (
    select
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

{{ check_result('case_kpi_date desc nulls last') }}
