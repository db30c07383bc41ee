/* The start-up code alone, to take away from the size of firmware.c. */
int main(void) {
    return 0;
}
