naming: as-written
steps:
  count_rows:
    type: command
    with:
      commands: wc -l
  always:
    type: no-op
    after: [count_rows]
    start: all-done
  any_success:
    type: no-op
    after: [count_rows]
    start: one-success
  any_failure:
    type: no-op
    after: [count_rows]
    start: one-failed
  all_failures:
    type: no-op
    after: [count_rows]
    start: all-failed
  many:
    type: no-op
    after: [count_rows]
    condition: ${count_rows:rows} > 0
  spare:
    type: no-op
    start: never
