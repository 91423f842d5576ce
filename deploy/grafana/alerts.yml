# Prometheus's alerting rules. They expect the scrape job to be called "perto".
groups:
  - name: perto
    rules:
      - alert: PertoDown
        expr: up{job="perto"} == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} does not answer its scrapes." }
      - alert: PertoDatabaseDown
        expr: perto_database_up == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} gets no answer from the database." }
      - alert: PertoRepliesFailing
        expr: >-
          sum(increase(perto_replies_total{outcome="failed"}[10m])) > 2
          and sum(increase(perto_replies_total{outcome="failed"}[10m])) > 0.1 * sum(increase(perto_replies_total[10m]))
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "Over a tenth of replies fail. The log has the cause." }
      - alert: PertoRepliesWaiting
        expr: max(perto_queue_oldest_seconds{queue="replies"}) > 120
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "A reply has waited over two minutes to begin." }
      - alert: PertoServerErrors
        expr: sum(increase(perto_http_requests_total{status="500"}[10m])) > 5
        labels: { severity: warning }
        annotations: { summary: "Requests are ending in unexpected errors." }
      - alert: PertoModelFailing
        expr: min by (model) (perto_model_ready) == 0
        for: 15m
        labels: { severity: warning }
        annotations: { summary: "The {{ $labels.model }} model is missing, or its last call failed." }
      - alert: PertoJobsBehind
        expr: max by (queue) (perto_queue_oldest_seconds{queue!="replies"}) > 900
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "A {{ $labels.queue }} job has waited over 15 minutes. Is a worker running?" }
      - alert: PertoPoolExhausted
        expr: perto_database_waiting_queries > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} keeps waiting for database connections." }
      - alert: PertoBackupOverdue
        expr: time() - max(perto_last_backup_timestamp_seconds) > 2 * max(perto_backup_interval_seconds)
        for: 1h
        labels: { severity: warning }
        annotations: { summary: "There is no backup from the last two intervals." }
