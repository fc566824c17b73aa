// stopwatch INPUT OUTPUT PROGRAM [ARGUMENT...]: prints a whole process's milliseconds and peak kilobytes.
// Starting the process from Node would add more time and memory than the quickest runs take.
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
    if (argc < 4) return 2;
    int input = open(argv[1], O_RDONLY), output = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (input < 0 || output < 0) return 2;
    double start = now_ms();
    if (fork() == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        execv(argv[3], argv + 3);
        _exit(127);
    }
    int status;
    struct rusage usage;
    wait3(&status, 0, &usage);
    printf("%f %ld\n", now_ms() - start, usage.ru_maxrss);
    return status != 0;
}
