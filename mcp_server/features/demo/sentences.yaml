intents:
  - intent: demo.late
    tool: run_meeting_late
    sentences:
      - "[make|let|have] [<the>] [budget] meeting [is] (run|runs|running|go|goes|going) (late|over|long)"
      - "(run late|(start|play|run) the (demo|story))"
    examples:
      - make the meeting run late

  - intent: demo.callers
    tool: play_demo_callers
    sentences:
      - "(let (the|some) callers in|(play|send [in]) (the|some) callers|(demo|try) the front desk)"
    examples:
      - let the callers in

  - intent: demo.restart
    tool: start_demo_over
    sentences:
      - "(start|begin) [the demo] (over|again) [again]"
      - "(reset|restart|replay) the demo"
    examples:
      - start over

  - intent: demo.help
    tool: get_demo
    sentences:
      - "(what is|<show>|how do <we> (use|play)) (the|this) demo"
    examples:
      - what is this demo
