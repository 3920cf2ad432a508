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

func TestDeletingReachesBothGenerationsAndAsksOnce(t *testing.T) {
	c := New[string, bool](10)
	c.Put("old", false, 1)
	c.Put("renewed", false, 1)
	c.Put("kept", true, 1)
	c.Age()
	c.Get("renewed")
	c.Put("new", false, 1)
	asked := map[string]int{}
	c.DeleteFunc(func(key string, keep bool) bool {
		asked[key]++
		return !keep
	})
	for _, key := range []string{"old", "renewed", "kept", "new"} {
		if _, held := c.Get(key); held != (key == "kept") || asked[key] != 1 {
			t.Errorf("%s: held is %v after %d questions", key, held, asked[key])
		}
	}
}
