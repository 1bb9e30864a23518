// The board in simulated time: it moves only when told to, over standard input and output.
//
// A request is three 64-bit words: a letter and two arguments. Each reply is the cycle count, a
// length, and that many bytes.
#pragma once

#include <cstdio>

#include "board.h"

class Lockstep {
  public:
    explicit Lockstep(SimulatedBoard &board) : board(board) {}

    void run() {
        uint64_t request[3];
        while (fread(request, sizeof request, 1, stdin) == 1) {
            std::vector<uint8_t> reply;
            switch (request[0]) {
            case 'W':  // length, delay in cycles; the bytes follow
                for (uint64_t i = 0; i < request[1]; i++)
                    board.send(getchar(), board.cycle + request[2]);
                break;
            case 'R':  // most bytes, most cycles
                advance(request[1], board.cycle + request[2]);
                reply = take(request[1]);
                break;
            case 'T':  // most bytes kept, cycles
                advance(SIZE_MAX, board.cycle + request[2]);
                if (board.received.size() > request[1]) board.received.resize(request[1]);
                break;
            case 'Z':
                board.press_reset();
                break;
            case 'D':
                reply = dump();
                break;
            }
            uint64_t header[] = {board.cycle, reply.size()};
            fwrite(header, sizeof header, 1, stdout);
            if (!reply.empty()) fwrite(reply.data(), 1, reply.size(), stdout);
            fflush(stdout);
        }
    }

  private:
    SimulatedBoard &board;

    void advance(size_t count, uint64_t deadline) {
        while (board.received.size() < count && board.cycle < deadline) {
            // With its timers run out the SoC only waits, so that time need not be simulated.
            if (board.settled() && !board.busy()) {
                uint64_t wake = board.has_input() ? board.next_input() : deadline;
                board.cycle = std::max(board.cycle, std::min(wake, deadline - 1));
            }
            board.step();
        }
    }

    std::vector<uint8_t> take(size_t count) {
        auto first = board.received.begin(), last = first + std::min(count, board.received.size());
        std::vector<uint8_t> bytes(first, last);
        board.received.erase(first, last);
        return bytes;
    }

    // For each item a line with its size and name, then its entries, packed to whole bytes.
    std::vector<uint8_t> dump() {
        std::vector<uint8_t> out;
        for (const Item *item = items; item->name; item++) {
            size_t size = (item->width + 7) / 8, stride = (item->width + 63) / 64 * 8;
            char line[512];
            snprintf(line, sizeof line, "%zu %.400s\n", size * item->depth, item->name);
            for (char *letter = line; *letter; letter++) out.push_back(*letter);
            auto *bytes = static_cast<const uint8_t *>(item->words);
            for (size_t at = 0; at < size * item->depth; at++)
                out.push_back(bytes[at / size * stride + at % size]);
        }
        return out;
    }
};
