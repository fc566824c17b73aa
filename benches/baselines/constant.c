// constant BYTES: writes that many bytes to stdout, which is the least that any printer must do.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char buffer[128 << 10];
    memset(buffer, 'x', sizeof buffer);
    for (size_t left = argc > 1 ? atol(argv[1]) : 0; left > 0;) {
        ssize_t written = write(STDOUT_FILENO, buffer, left < sizeof buffer ? left : sizeof buffer);
        if (written < 0) return 1;
        left -= written;
    }
}
