// The board in wall time, on a pseudo-terminal or a listening socket.
#pragma once

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

#include "board.h"

class LiveLine {
  public:
    LiveLine(SimulatedBoard &board, int fd, bool listening, int idle_ms)
        : board(board), listener(listening ? fd : -1), peer(listening ? -1 : fd), idle_ms(idle_ms) {
        fcntl(fd, F_SETFL, O_NONBLOCK);
    }

    // Returns when standard input closes, which it does when the parent ends, however it ends.
    void run() {
        while (!orphaned) {
            if (board.has_input() || !board.settled()) {
                for (int i = 0; i < BATCH && (board.has_input() || !board.settled()); i++)
                    board.step();
                flush();
                wait(0);
            } else if (!board.busy()) {
                wait(-1);
            } else if (!wait(idle_ms)) {
                // The host has been silent for as long as a real board would wait. Count out the
                // SoC's idle timer before looking at the line again, so the host can rely on it.
                while (board.busy()) board.step();
            }
        }
    }

  private:
    // Cycles between looks at the host: a millisecond or two.
    static constexpr int BATCH = 16384;

    SimulatedBoard &board;
    const int listener;
    int peer;
    const int idle_ms;
    bool orphaned = false;

    // Whether anything happened within `timeout_ms`.
    bool wait(int timeout_ms) {
        // Leaving a flood in the kernel's buffer holds its writer to the line's pace.
        int readable = board.backlog() < 65536 ? peer : -1;
        int writable = board.received.empty() ? -1 : peer;
        pollfd fds[] = {{STDIN_FILENO, POLLIN, 0},
                        {readable, POLLIN, 0},
                        {listener, POLLIN, 0},
                        {writable, POLLOUT, 0}};
        if (poll(fds, 4, timeout_ms) == 0) return false;
        if (fds[0].revents) orphaned = true;
        if (fds[1].revents) receive();
        else if (fds[2].revents) admit();
        if (fds[3].revents) flush();
        return true;
    }

    void receive() {
        uint8_t bytes[16384];
        ssize_t count = read(peer, bytes, sizeof bytes);
        for (ssize_t i = 0; i < count; i++) board.send(bytes[i]);
        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
            close(peer);
            peer = -1;
        }
    }

    // One host at a time, as on a serial port.
    void admit() {
        int fd = accept(listener, nullptr, nullptr), on = 1;
        if (fd < 0) return;
        if (peer >= 0) {
            close(fd);
            return;
        }
        setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        fcntl(fd, F_SETFL, O_NONBLOCK);
        peer = fd;
    }

    // A UART does not wait for its reader: what finds no room is lost. A byte-wide line keeps it.
    void flush() {
        auto &bytes = board.received;
        if (bytes.empty()) return;
        ssize_t written = write(peer, bytes.data(), bytes.size());
        if (!board.byte_wide() || peer < 0) bytes.clear();
        else if (written > 0) bytes.erase(bytes.begin(), bytes.begin() + written);
    }
};
