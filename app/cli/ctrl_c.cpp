#include "app/cli/ctrl_c.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace hashwood {
namespace {

// A signal handler may do no more than set a flag, so a thread passes the news on.
std::atomic<bool> wasPressed{false};

void notePress(int /*signal*/) {
    wasPressed = true;
}

} // namespace

CtrlC::CtrlC()
    : watcher_([this](const std::stop_token& quit) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any sleeper;
          while (!quit.stop_requested() && !wasPressed) {
              sleeper.wait_for(lock, quit, std::chrono::milliseconds(5), [] { return false; });
          }
          stop_.request_stop();
      }) {
    // Without SA_RESTART, so that it also ends a wait for standard input.
    struct sigaction action{};
    action.sa_handler = notePress;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
}

} // namespace hashwood
