/* Asks two seats in turn, as often as its argument says, and thinks of nothing. */

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    char line[256];
    int asks = count > 1 ? atoi(arguments[1]) : 0;
    for (int ask = 0; fgets(line, sizeof line, stdin) && ask < asks; ask++) {
        printf("{\"type\":\"ask\",\"seat\":%d,\"lines\":[\"%d\"]}\n", ask % 2, ask);
        fflush(stdout);
    }
    puts("{\"type\":\"end\",\"scores\":[1,0]}");
    return 0;
}
