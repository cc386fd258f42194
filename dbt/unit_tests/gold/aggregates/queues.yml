unit_tests:
  - name: queues_rates_leave_out_short_abandons_and_are_null_over_nothing
    model: agg_queue_daily
    given:
      - input: ref('fct_queued_contacts')
        format: csv
        rows: |
          channel,outcome,wait_time,clock_wait_time,within_seconds,is_short_abandon,is_in_service_level_base,is_answered_in_time
          Phone,answered,10,10,20,false,true,true
          Phone,answered,35,35,20,false,true,false
          Phone,answered,,,20,false,false,false
          Phone,abandoned,3,3,20,true,false,false
          Phone,abandoned,21,21,20,false,true,false
          Phone,waiting,90,90,20,false,true,false
          Email,abandoned,0,,,true,false,false
    expect:
      format: csv
      rows: |
        channel,offered_count,answered_count,abandoned_count,short_abandoned_count,abandoned_in_time_count,service_level_base_count,service_level,abandon_rate,timed_answer_count,total_answer_wait,avg_speed_of_answer,max_wait_time
        Phone,6,3,2,1,1,4,0.25,0.2,2,45,22.5,90
        Email,1,0,1,1,0,0,,,0,,,0
