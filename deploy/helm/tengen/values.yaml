# docs/kubernetes.md in Tengen's repository explains how to install and run this chart.

# Each of these names a key in a Secret that you have made. The chart makes none.
# The secret that signs logins:
secret: {secretName: tengen, key: secret}
# The URL of Redis:
redis: {secretName: tengen, key: redis}
# The URL of PostgreSQL. Without an archive, finished games stay in Redis.
archive: {enabled: true, secretName: tengen, key: archive}

# The networks from which your ingress controller or load balancer reaches the gateways.
trustedProxies: []

clusterDomain: cluster.local

# Stops the services that use the store, for a restore or an upgrade to a higher format.
maintenance: false
# With maintenance, the backup to restore: a file's name on the volume, or "newest" of
# those that the CronJob has named.
restore: ""

# The settings from here to "services" hold for every pod. A service, or "backup", may have
# its own: a map is then merged with the one here, and a list replaces it.
image:
  # Without a tag.
  repository: ghcr.io/tengen-go/tengen
  # The chart's appVersion, unless set.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []
# Any flag of "tengen serve" as its variable, such as TENGEN_GUESTS: false, and OTEL_*.
env:
  TENGEN_LOG_FORMAT: json
# For variables that are secret, such as [{secretRef: {name: tengen-oidc}}].
envFrom: []
resources:
  requests: {cpu: 100m, memory: 192Mi}
  # Tengen does as much long work at once as it has cores, so this limit bounds memory too.
  limits: {cpu: 4, memory: 1Gi}
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  # Otherwise each mount would let the group read every backup.
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
podLabels: {}
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
volumes: []
volumeMounts: []

# How long a pod that is to end goes on serving, so that its callers leave it first. They
# find pods by DNS: allow the 30 s for which a cluster may cache a name, and 10 s more.
drainSeconds: 40

# "replicas: null" leaves the number to an autoscaler of your own.
services:
  gateway:
    replicas: 2
    # A load balancer watches the pods, and needs no DNS.
    drainSeconds: 15
  lobby: {replicas: 2}
  match: {replicas: 2}
  rules: {replicas: 2}
  clock: {replicas: 2}
  bot: {replicas: 2}
  feed: {enabled: true, replicas: 1}
  # This needs the feed.
  tournament: {enabled: true, replicas: 1}
  study: {enabled: true, replicas: 1}

# The Service in front of the gateways.
gatewayService:
  type: ClusterIP
  port: 8080
  annotations: {}

ingress:
  enabled: false
  className: ""
  host: ""
  # The Secret with the host's certificate. Without it there is no TLS.
  tlsSecretName: ""
  # Other controllers than ingress-nginx ignore these, and have their own.
  annotations:
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    # Above Tengen's own limit, so that the refusal is Tengen's.
    nginx.ingress.kubernetes.io/proxy-body-size: 2m

# Each list has peers as a NetworkPolicy writes them, such as
# [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}}].
networkPolicy:
  enabled: true
  # Who may call the gateways. Empty is anyone.
  httpFrom: []
  # Who may call gRPC, besides Tengen's own services. Empty is no one.
  grpcFrom: []
  # Who may read metrics and profiles. Empty is no one.
  metricsFrom: []

# For the Prometheus Operator.
podMonitor:
  enabled: false
  labels: {}

backup:
  enabled: true
  schedule: "0 3 * * *"
  timeZone: Etc/UTC
  # How many files stay on the volume. 0 is all.
  keep: 14

backupVolume:
  # A PersistentVolumeClaim of your own. Without it the chart makes one, which outlasts the release.
  existingClaim: ""
  size: 10Gi
  # The cluster's default, unless set.
  storageClassName: ""
  # A pod with the volume at /backups, for "kubectl cp". Tengen's image has no shell or tar.
  shell: false
  shellImage: docker.io/library/busybox:1.37
