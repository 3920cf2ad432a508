package cache

import "testing"

func TestUsedValuesStayAndIdleOnesGo(t *testing.T) {
	c := New[int, string](10)
	c.Put(-1, "used", 1)
	c.Put(-2, "idle", 1)
	for i := range 1000 {
		c.Put(i, "passing", 1)
		if got, _ := c.Get(-1); got != "used" {
			t.Fatalf("the value in use was dropped after %d others", i)
		}
	}
	if _, ok := c.Get(-2); ok {
		t.Error("the idle value is still held")
	}
	if held := len(c.newer) + len(c.older); held > 20 {
		t.Errorf("%d values are held, want at most twice the budget of 10", held)
	}
}

func TestAgeingDropsWhatWasIdleForAWholeGeneration(t *testing.T) {
	c := New[string, bool](10)
	c.Put("used", true, 1)
	c.Put("idle", true, 1)
	c.Age()
	c.Get("used")
	c.Age()
	if used, _ := c.Get("used"); !used {
		t.Error("the value in use was dropped")
	}
	if idle, _ := c.Get("idle"); idle {
		t.Error("the idle value is still held")
	}
}
