/* Asks the seats in turn, as often as its argument says, and thinks of nothing. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char **arguments) {
    char line[256];
    int asks = count > 1 ? atoi(arguments[1]) : 0;
    int seats = fgets(line, sizeof line, stdin) && strstr(line, "\"seats\":4") ? 4 : 2;
    for (int ask = 0; ask < asks; ask++) {
        printf("{\"type\":\"ask\",\"seat\":%d,\"lines\":[\"%d\"]}\n", ask % seats, ask);
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) return 1;
    }
    printf("{\"type\":\"end\",\"scores\":[1,0%s]}\n", seats == 4 ? ",0,0" : "");
    return 0;
}
