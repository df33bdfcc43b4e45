package batch_test

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tachiai-go/keeper/internal/store/batch"
)

func TestJobsThatArriveDuringARunShareTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		odd := errors.New("odd")
		q := batch.New(time.Minute, func(jobs []int, errs []error) {
			sizes = append(sizes, len(jobs))
			time.Sleep(time.Second)
			for i, job := range jobs {
				errs[i] = []error{nil, odd}[job%2]
			}
		})
		start := time.Now()
		for job := range 5 {
			go func() {
				if err := q.Do(job); errors.Is(err, odd) != (job%2 == 1) {
					t.Errorf("job %d got %v", job, err)
				}
			}()
			synctest.Wait()
		}
		if err := q.Close(); err != nil || !slices.Equal(sizes, []int{1, 4}) || time.Since(start) != 2*time.Second {
			t.Errorf("groups of %v took %v: %v", sizes, time.Since(start), err)
		}
		if err := q.Do(0); !errors.Is(err, batch.ErrClosed) {
			t.Errorf("after Close: %v", err)
		}
	})
}

func TestAStallFailsCallersInTimeAndThenPasses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var ran []time.Duration
		q := batch.New(3*time.Second, func(jobs []time.Duration, _ []error) {
			time.Sleep(jobs[0])
			ran = append(ran, jobs...)
		})
		stalls := func(job, after time.Duration) {
			if start := time.Now(); !errors.Is(q.Do(job), batch.ErrStalled) || time.Since(start) != after {
				t.Errorf("job %v was not failed after %v", job, after)
			}
		}
		go stalls(time.Minute, 3*time.Second)
		time.Sleep(time.Second)
		stalls(1, 3*time.Second)
		stalls(2, 0)
		time.Sleep(time.Minute)
		if err := errors.Join(q.Do(3), q.Close()); err != nil || !slices.Equal(ran, []time.Duration{time.Minute, 3}) {
			t.Errorf("ran %v: %v", ran, err)
		}
	})
}
