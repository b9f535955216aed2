global:
  scrape_interval: 5s

scrape_configs:
  # Compose gives the service's name one address for each replica.
  - job_name: shapestream
    dns_sd_configs:
      - names: [detector]
        type: A
        port: 8080
        refresh_interval: 5s
