package tape

import (
	"math"
	"testing"
)

func tone(hertz float64) Loop {
	l := New(1)
	for i := range l {
		l[i] = math.Cos(2*math.Pi*hertz*float64(i)/Rate + 1)
	}
	return l
}

func TestASeamShowsAClickAndAStep(t *testing.T) {
	if step, click := tone(200).Seam(); math.Abs(step) > 0.1 || click > 0 {
		t.Errorf("whole waves give %.1f and %.1f dB", step, click)
	}
	if _, click := tone(200.01).Seam(); click < 10 {
		t.Errorf("a hundredth of a wave too many gives a click of %.1f dB", click)
	}
	halved := tone(200)
	halved[Rate/2:].Scale(0.5)
	if step, _ := halved.Seam(); math.Abs(step-6) > 0.1 {
		t.Errorf("an end at half the level gives a step of %.1f dB", step)
	}
}

func TestEchoesComeRound(t *testing.T) {
	l := New(2)
	l.Add(1.7, tone(200)[:Rate/10], 1)
	Reverb{Seconds: 2}.Apply(l)
	if start, middle := l[:Rate/4].RMS(), l[Rate:Rate*5/4].RMS(); start <= 10*middle || middle == 0 {
		t.Errorf("the echo is %g at the start and %g a second later", start, middle)
	}
}
