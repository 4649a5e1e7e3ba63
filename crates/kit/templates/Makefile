NAME = bot
CFLAGS = -std=c11 -O2 -g -Wall -Wextra -Werror

$(NAME): $(wildcard *.c *.h)
	$(CC) $(CFLAGS) -o $@ $(filter %.c,$^)

clean:
	rm -f $(NAME)

.PHONY: clean
