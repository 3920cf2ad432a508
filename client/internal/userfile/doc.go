// Package userfile hands the player a file, as a download or in their folder of downloads.
package userfile
