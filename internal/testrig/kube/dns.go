package kube

import (
	"context"
	"net"
	"strings"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// serveDNS answers for the Services' names, and returns its address. With no kube-proxy, it
// takes every Service for a headless one.
func (c *Cluster) serveDNS(lag time.Duration) string {
	conn := must.Answer(net.ListenPacket("udp", "127.0.0.1:0"))(c.tb)
	c.background(func(ctx context.Context) error {
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		for packet := make([]byte, 1500); ; {
			size, asker, err := conn.ReadFrom(packet)
			if err != nil {
				return err
			}
			var query dnsmessage.Message
			if err := query.Unpack(packet[:size]); err != nil {
				return err
			}
			_, _ = conn.WriteTo(must.Get(c.answer(query, lag).Pack()), asker)
		}
	})
	return conn.LocalAddr().String()
}

func (c *Cluster) answer(query dnsmessage.Message, lag time.Duration) *dnsmessage.Message {
	question := query.Questions[0]
	answer := &dnsmessage.Message{
		Header:    dnsmessage.Header{ID: query.ID, Response: true, Authoritative: true, RCode: dnsmessage.RCodeNameError},
		Questions: query.Questions,
	}
	service, namespace, _ := strings.Cut(strings.TrimSuffix(question.Name.String(), ".svc.cluster.local."), ".")
	for _, pods := range c.endpoints.ready(namespace, service, lag) {
		answer.RCode = dnsmessage.RCodeSuccess
		if question.Type != dnsmessage.TypeA {
			break
		}
		for _, pod := range pods {
			answer.Answers = append(answer.Answers, dnsmessage.Resource{
				Header: dnsmessage.ResourceHeader{Name: question.Name, Class: dnsmessage.ClassINET},
				Body:   &dnsmessage.AResource{A: c.node.network.host(pod.Addr()).As4()},
			})
		}
	}
	return answer
}
