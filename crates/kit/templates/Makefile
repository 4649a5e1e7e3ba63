NAME = bot
CFLAGS = -std=c11 -O2 -g -Wall -Wextra -Werror
SHARED = $(filter-out main.c strategy_test.c,$(wildcard *.c))

$(NAME): main.c $(SHARED) $(wildcard *.h)
	$(CC) $(CFLAGS) -o $@ main.c $(SHARED)

test:
	$(CC) $(CFLAGS) -o strategy_test strategy_test.c $(SHARED)
	./strategy_test

clean:
	rm -f $(NAME) strategy_test

.PHONY: test clean
