// Usage: board CYCLES_PER_BIT lockstep | board CYCLES_PER_BIT pty|listen FD IDLE_MS

#include <csignal>
#include <cstdlib>
#include <cstring>

#include "board.h"
#include "live.h"
#include "lockstep.h"

int main(int argc, char **argv) {
    if (argc != 3 && argc != 5) return 2;
    signal(SIGPIPE, SIG_IGN);
    SimulatedBoard board(atof(argv[1]));
    // Power on: the SoC clears its memories before it listens.
    while (!board.settled()) board.step();

    if (argc == 3) Lockstep(board).run();
    else LiveLine(board, atoi(argv[3]), !strcmp(argv[2], "listen"), atoi(argv[4])).run();
}
