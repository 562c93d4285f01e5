apiVersion: v2
name: tengen
description: Tengen, a server for the board game Go, on a Redis and a PostgreSQL of your own
type: application
version: 0.2.0
appVersion: 0.2.0
# The image has no program that sleeps, so a pod drains by the kubelet's own sleep action.
kubeVersion: ">=1.30.0-0"
annotations:
  # The format of the data that this version stores.
  tengen/format: "3"
