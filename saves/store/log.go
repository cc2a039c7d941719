package store

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"sync/atomic"
	"time"
)

const (
	keptLogs   = 10
	maxLogSize = 4 << 20
)

// logName matches the logs that the game wrote, and no other file in their folder.
var logName = regexp.MustCompile(`^\d{8}-\d{6}-\d+\.log$`)

// Log is one game's log file. It stops growing at 4 MiB.
type Log struct {
	file    *os.File
	written atomic.Int64
}

// NewLog starts a log file, and removes all but the last few. If none can be made, the log goes nowhere.
func (s Store) NewLog() *Log {
	_ = os.MkdirAll(s.Path("logs"), 0o700) // creating the file fails too
	old := filesIn(s.Path("logs"), logName.MatchString)
	for _, path := range old[:max(0, len(old)-keptLogs+1)] {
		_ = os.Remove(path) // the next game tries again
	}
	file, _ := os.Create(s.Path("logs", fmt.Sprintf("%s-%d.log", time.Now().Format("20060102-150405"), os.Getpid())))
	return &Log{file: file}
}

// Path returns the file's name, or "" if there is none.
func (l *Log) Path() string {
	if l.file == nil {
		return ""
	}
	return l.file.Name()
}

func (l *Log) Write(line []byte) (int, error) {
	if l.file == nil || l.written.Add(int64(len(line))) > maxLogSize {
		return io.Discard.Write(line)
	}
	return l.file.Write(line)
}

// Close ends the log.
func (l *Log) Close() {
	if l.file != nil {
		_ = l.file.Close() // every line was written as it came
	}
}
