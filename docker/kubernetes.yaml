# Detectors that scale on their consumer group's lag. It needs KEDA, a Kafka cluster, and your own build of the image.
#
#   kubectl create secret generic shapestream --from-literal=token=$(openssl rand -hex 24)
#   kubectl apply -f docker/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shapestream
spec:
  selector:
    matchLabels: {app: shapestream}
  template:
    metadata:
      labels: {app: shapestream}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: detector
          image: registry.example.com/shapestream:0.1.0
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: SHAPESTREAM_KAFKA_BOOTSTRAP, value: "kafka.default.svc:9092"}
            - {name: SHAPESTREAM_HTTP_ALLOWED_HOSTS, value: "shapestream,shapestream.default.svc"}
            - name: SHAPESTREAM_HTTP_TOKEN
              valueFrom:
                secretKeyRef: {name: shapestream, key: token}
          resources:
            # Java counts its cores from the limit, and the node starts one computing thread for each.
            requests: {cpu: "2", memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
          startupProbe:
            httpGet: {path: /health/live, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /health/live, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
      volumes:
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: shapestream
spec:
  selector: {app: shapestream}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: shapestream
spec:
  scaleTargetRef: {name: shapestream}
  minReplicaCount: 1
  maxReplicaCount: 12 # the frames topic's partitions; more nodes would sit idle
  triggers:
    - type: kafka
      metadata:
        bootstrapServers: kafka.default.svc:9092
        consumerGroup: shapestream
        topic: shapestream.frames
        lagThreshold: "200" # frames waiting for each node
        offsetResetPolicy: earliest
