package kube

// These are the parts of Kubernetes's objects that the tests read.

// Metadata is that of any object.
type Metadata struct {
	Name, Namespace, UID       string
	Labels, Annotations        map[string]string
	DeletionGracePeriodSeconds *int
}

// PodTemplate is a pod, or a workload's template of one.
type PodTemplate struct {
	Metadata Metadata
	Spec     struct {
		RestartPolicy string
		Containers    []Container
		Volumes       []struct {
			Name                  string
			PersistentVolumeClaim struct{ ClaimName string }
		}
	}
}

// Container is one of a pod's.
type Container struct {
	Name, Image  string
	Args         []string
	Env          []Variable
	Ports        []Port
	VolumeMounts []struct{ Name, MountPath string }
	Resources    struct{ Requests, Limits map[string]any }
	Lifecycle    struct {
		PreStop struct{ Sleep struct{ Seconds int } }
	}
	StartupProbe, ReadinessProbe, LivenessProbe *Probe
}

// Variable is one of a container's environment.
type Variable struct {
	Name, Value string
	ValueFrom   struct{ SecretKeyRef struct{ Name, Key string } }
}

// Port is one that a container names.
type Port struct {
	Name          string
	ContainerPort int
}

// Probe has one of HTTPGet and GRPC.
type Probe struct {
	HTTPGet                                         *struct{ Port, Path string }
	GRPC                                            *struct{ Port int }
	PeriodSeconds, TimeoutSeconds, FailureThreshold int
}
