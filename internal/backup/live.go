package backup

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/auditlog"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

const chunkSize = 64 << 10

// Service sends backups of a store that is in use.
//
// A backup is a snapshot: what a crash at one moment would have left. Every effect
// of one entity on another has a marker stored with its cause, so a restored server
// finishes whatever was half done, such as a game that had moved just one rating.
type Service struct {
	matchv1.UnimplementedBackupServiceServer
	store, audit store.Store
	logger       *slog.Logger
	// turn is held by the one backup that is under way.
	turn chan struct{}
}

// NewService returns the service for a store, as its driver or the archive gives it.
// audit is the same store as the services write to it.
func NewService(s, audit store.Store, logger *slog.Logger) *Service {
	return &Service{store: s, audit: audit, logger: logger, turn: make(chan struct{}, 1)}
}

// Register adds the service to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	matchv1.RegisterBackupServiceServer(server, s)
}

// DownloadBackup sends a backup file in pieces.
func (s *Service) DownloadBackup(request *matchv1.DownloadBackupRequest, stream grpc.ServerStreamingServer[matchv1.BackupChunk]) error {
	source, ok := s.store.(store.Snapshotter)
	if !ok {
		return fault.Refused(apiv1.Reason_NOT_CONFIGURED, "backup.notWhileInUse", "This store cannot be copied while it is in use.")
	}
	// A store that takes no changes is one that most needs a backup.
	if _, err := auditlog.Record(stream.Context(), s.audit, request, &lobbyv1.AuditEntry{}); err != nil {
		s.logger.WarnContext(stream.Context(), "a backup is being taken that could not be put in the audit log",
			"by", auditlog.ActorOf(auth.From(stream.Context())), "error", err)
	}
	// The caller learns that it was let in, however long it must wait.
	if err := stream.Send(&matchv1.BackupChunk{}); err != nil {
		return err
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-stream.Context().Done():
		return stream.Context().Err()
	}
	err := s.send(stream.Context(), source, &chunkWriter{stream: stream})
	if errors.Is(err, store.ErrUnavailable) {
		// The caller is an operator, and needs to know which part is down.
		return fault.UnavailableBecause(words.New("backup.failed", "The backup failed: {.detail}", "detail", err.Error()))
	}
	return err
}

func (s *Service) send(ctx context.Context, source store.Snapshotter, out *chunkWriter) error {
	snapshot, err := source.Snapshot(ctx)
	if err != nil {
		return err
	}
	defer snapshot.Close()
	id, err := readIdentity(ctx, s.store)
	if err != nil {
		return err
	}
	file := bufio.NewWriterSize(out, chunkSize)
	_, end, err := writeFile(ctx, snapshot, id, file, io.Discard, func(done int) { out.items = int32(done) })
	if err != nil {
		return err
	}
	if err := end(); err != nil {
		return err
	}
	if err := file.Flush(); err != nil {
		return err
	}
	return out.stream.Send(&matchv1.BackupChunk{Items: out.items, Last: true})
}

type chunkWriter struct {
	stream grpc.ServerStreamingServer[matchv1.BackupChunk]
	items  int32
}

func (w *chunkWriter) Write(data []byte) (int, error) {
	return len(data), w.stream.Send(&matchv1.BackupChunk{Data: append([]byte(nil), data...), Items: w.items})
}

// Download writes a running server's backup to a file, and returns how many items
// it has. It reads the backup as it arrives, and fails unless that is whole.
func Download(ctx context.Context, server matchv1.BackupServiceClient, file io.Writer, progress Progress) (items int, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := server.DownloadBackup(ctx, &matchv1.DownloadBackupRequest{})
	if err != nil {
		return 0, err
	}
	in := &chunkReader{stream: stream, file: file}
	_, err = readFile(in, func(store.Commit) error {
		items++
		progress("Copying", items, 0)
		return nil
	})
	return items, cmp.Or(in.failure, err)
}

// chunkReader reads a stream's chunks, and writes each to a file.
type chunkReader struct {
	stream  grpc.ServerStreamingClient[matchv1.BackupChunk]
	file    io.Writer
	unread  []byte
	last    bool
	failure error
}

func (r *chunkReader) Read(into []byte) (int, error) {
	for len(r.unread) == 0 && r.failure == nil {
		if r.last {
			return 0, io.EOF
		}
		chunk, err := r.stream.Recv()
		if errors.Is(err, io.EOF) {
			err = errors.New("the server stopped before the backup's end")
		} else if err == nil {
			_, err = r.file.Write(chunk.GetData())
		}
		r.unread, r.last, r.failure = chunk.GetData(), chunk.GetLast(), err
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, r.failure
}
