"""Works out what a tool call would do, once, for every detector."""
