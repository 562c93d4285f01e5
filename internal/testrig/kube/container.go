package kube

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
)

// command returns tengen as it would run in the pod's container.
func (p *Pod) command(ctx context.Context, args []string) (*exec.Cmd, error) {
	mounts, err := p.mount(ctx)
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, p.node.binary)
	for _, arg := range args {
		for path, dir := range mounts {
			if rest, mounted := strings.CutPrefix(arg, path); mounted {
				arg = dir + rest
			}
		}
		cmd.Args = append(cmd.Args, p.node.network.localize(p.ip, arg))
	}
	cmd.Dir, cmd.Env = p.node.dir, []string{"CLUSTER_DNS=" + p.node.dns}
	for _, variable := range p.container().Env {
		value, err := p.valueOf(ctx, variable)
		if err != nil {
			return nil, err
		}
		cmd.Env = append(cmd.Env, variable.Name+"="+value)
	}
	return cmd, nil
}

func (p *Pod) valueOf(ctx context.Context, variable Variable) (string, error) {
	source := variable.ValueFrom.SecretKeyRef
	if source.Name == "" {
		return variable.Value, nil
	}
	var secret struct{ Data map[string][]byte }
	if err := p.node.api.call(ctx, http.MethodGet, p.url("secrets", source.Name), nil, &secret); err != nil || secret.Data[source.Key] == nil {
		return "", fmt.Errorf("the Secret %s has no key %s (%v)", source.Name, source.Key, err) //nolint:errorlint // errGone would say that the pod is gone
	}
	return string(secret.Data[source.Key]), nil
}

// mount returns a directory for the path of each claim. A claim is bound at its first use,
// as most storage classes do it.
func (p *Pod) mount(ctx context.Context) (map[string]string, error) {
	claims, mounts := map[string]string{}, map[string]string{}
	for _, volume := range p.Spec.Volumes {
		claims[volume.Name] = volume.PersistentVolumeClaim.ClaimName
	}
	for _, mount := range p.container().VolumeMounts {
		claim := claims[mount.Name]
		bound := fields{"status": fields{"phase": "Bound"}}
		if err := p.node.api.call(ctx, http.MethodPatch, p.url("persistentvolumeclaims", claim)+"/status", bound, nil); err != nil {
			return nil, fmt.Errorf("mount the claim %q: %v", claim, err) //nolint:errorlint // errGone would say that the pod is gone
		}
		mounts[mount.MountPath] = p.node.Volume(claim)
		if err := os.MkdirAll(mounts[mount.MountPath], 0o700); err != nil {
			return nil, err
		}
	}
	return mounts, nil
}

// Volume returns the directory that stands for a claim.
func (c *Cluster) Volume(claim string) string { return c.path("volume-" + claim) }
