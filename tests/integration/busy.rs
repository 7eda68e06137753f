//! `hanoi test` on a processor that others want too. Its arithmetic is tested in memory.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Child, Command};

use crate::helpers::*;

/// With so many rivals, a program gets an eighth of its processor at most.
const RIVALS: usize = 7;

const PROGRAM: &str = r#"
    #include <pthread.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <time.h>
    #include <unistd.h>

    long work_ms;

    void *live(void *unused) {
        struct timespec used;
        do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
        while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < work_ms);
        return unused;
    }

    int main(int count, char **words) {
        static pthread_t threads[8];
        int wanted = atoi(words[1]);
        work_ms = atol(words[2]);
        alarm(60);
        for (int i = 0; i < wanted; i++) pthread_create(threads + i, NULL, live, NULL);
        for (int i = 0; i < wanted; i++) pthread_join(threads[i], NULL);
        if (wanted == 0) live(NULL);
        puts("1\n1 3");
    }"#;

/// Compiles `./a.out THREADS WORK`, each of whose threads works for so many milliseconds.
fn folder_with_program(name: &str) -> std::path::PathBuf {
    let folder = scratch(name);
    fs::write(folder.join("a.c"), PROGRAM).unwrap();
    shell(&folder, "cc a.c -pthread").exits(0);
    folder
}

/// The number of a processor that this test may use.
fn processor() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let (_, list) = status.split_once("Cpus_allowed_list:").unwrap();
    list.trim_start().chars().take_while(char::is_ascii_digit).collect()
}

struct Rival(Child);

impl Drop for Rival {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn the_time_that_others_take_from_a_program_is_not_counted() {
    let folder = folder_with_program("rivals");
    let processor = processor();
    let mut rival = Command::new("taskset");
    rival.args(["-c", &processor, "./a.out", "0", "60000"]).current_dir(&folder);
    let _rivals = [(); RIVALS].map(|()| Rival(rival.spawn().unwrap()));
    // The shell and the main thread only wait, so the wait that counts is two steps from us.
    let program = format!("sh -c 'taskset -c {processor} ./a.out 1 200; true'");
    shell(&folder, &format!("hanoi test 1 --time-limit 1 -- {program}")).exits(0);
}

#[test]
fn a_programs_own_threads_do_not_excuse_it() {
    let program = format!("taskset -c {} ./a.out 8 250", processor());
    let test = format!("hanoi test 1 --time-limit 0.4 -- {program}");
    let verdict = shell(&folder_with_program("own-threads"), &test).exits(1);
    assert!(verdict.starts_with("N = 1: time limit\n"), "{verdict}");
}
